id: hamlet
title: "The Hamlet"
